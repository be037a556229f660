read-only-workbook = Bistro 只能读取这种格式，不能写入
    .help = 另存为 .xlsx 后即可在这里编辑
    .explain = Bistro 可以编辑 .xlsx、.xlsm、CSV 和 TSV 文件；.xls、.xlsb 和 .ods 只能读取。
