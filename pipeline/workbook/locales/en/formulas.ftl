locked-cell = this edit feeds the formula ={ $formula }, which Bistro cannot calculate
    .help = make the edit in Excel or WPS
    .explain = A formula's saved value is what gets exported, so it must never go stale. Bistro calculates a formula only in ways that are tested against a spreadsheet program. An edit that feeds any other formula is refused.
locked-cell_function = this edit feeds the formula ={ $formula }, and Bistro does not calculate { $function }
    .help = make the edit in Excel or WPS
locked-cell_disputed = after this edit, spreadsheet programs would disagree on the result of ={ $formula }
    .help = make the edit in Excel or WPS; if the formula rounds a product, ROUND(…,6) around the product ends the doubt
locked-cell_circular = this edit feeds the formula ={ $formula }, which depends on its own result
    .help = make the edit in Excel or WPS
locked-cell_precision = this edit feeds the formula ={ $formula }, in a workbook that rounds every result as it is displayed
    .help = make the edit in Excel or WPS, or switch off "Set precision as displayed" there
locked-cell_work = this edit feeds the formula ={ $formula }, which reads too many cells for Bistro to calculate
    .help = make the edit in Excel or WPS
locked-cell_differs = this edit depends on the formula ={ $formula }, for which Bistro does not get the value that the file has saved
    .help = open the file in Excel or WPS and save it, or make the edit there
locked-cell_unsaved = this edit depends on the formula ={ $formula }, which has no saved value
    .help = open the file in a spreadsheet program and save it
stale-link = this formula has saved `{ $saved }`, but { $target } has changed, and it now gives `{ $value }`
    .help = open this file in Excel or WPS, update its links, and save it
    .explain = A formula that reads another workbook keeps the value that it had when its own file was last saved. Bistro will not export one that is out of date.
stale-link_unknown = this formula has saved `{ $saved }`, but { $target } may have changed since
    .help = open this file in Excel or WPS, update its links, and save it
