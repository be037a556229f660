locked-cell = 这次修改会影响公式 ={ $formula }，而 Bistro 无法计算它
    .help = 请在 Excel 或 WPS 里修改
    .explain = 导出的是公式保存的结果，所以它绝不能过期。Bistro 只按与表格软件对照测试过的方式计算公式；会影响其他公式的修改一律拒绝。
locked-cell_function = 这次修改会影响公式 ={ $formula }，而 Bistro 不计算 { $function }
    .help = 请在 Excel 或 WPS 里修改
locked-cell_disputed = 这样修改后，不同表格软件对 ={ $formula } 会算出不同的结果
    .help = 请在 Excel 或 WPS 里修改；如果公式是对乘积取整，先给乘积套上 ROUND(…,6) 即可消除分歧
locked-cell_circular = 这次修改会影响公式 ={ $formula }，而它依赖自己的结果
    .help = 请在 Excel 或 WPS 里修改
locked-cell_precision = 这次修改会影响公式 ={ $formula }，而这个工作簿会按显示的精度舍入每个结果
    .help = 请在 Excel 或 WPS 里修改，或在其中关闭“将精度设为所显示的精度”
locked-cell_work = 这次修改会影响公式 ={ $formula }，它读取的单元格太多，Bistro 无法计算
    .help = 请在 Excel 或 WPS 里修改
locked-cell_differs = 这次修改与公式 ={ $formula } 有关，而 Bistro 算出的结果与文件保存的不一致
    .help = 请用 Excel 或 WPS 打开并保存一次，或直接在其中修改
locked-cell_unsaved = 这次修改与公式 ={ $formula } 有关，而它没有保存计算结果
    .help = 请用表格软件打开并保存一次
stale-link = 这个公式保存的结果是 `{ $saved }`，但 { $target } 已经改动，现在应为 `{ $value }`
    .help = 请用 Excel 或 WPS 打开本文件，更新链接后保存
    .explain = 引用其他工作簿的公式，保留的是本文件上次保存时的结果。Bistro 不会导出已经过期的结果。
stale-link_unknown = 这个公式保存的结果是 `{ $saved }`，但 { $target } 此后可能已经改动
    .help = 请用 Excel 或 WPS 打开本文件，更新链接后保存
