did-you-mean = 是不是想写 `{ $suggestion }`？
job-crashed = Bistro 的后台任务出错了：{ $cause }
    .help = 你的修改还在，仍然可以保存
    .explain = 这是 Bistro 自身的缺陷，不是项目的问题。只有出错的任务被放弃，编辑器会继续运行。
problem-in-variant = { $message }（仅在 { $flags } 时）
problem-and-more = { $message }（另有 { $count } 处同类问题）
