read-only-workbook = Bistro reads this format but does not write it
    .help = save the file as .xlsx to edit it here
    .explain = Bistro edits .xlsx, .xlsm, CSV and TSV files. It only reads .xls, .xlsb and .ods.
