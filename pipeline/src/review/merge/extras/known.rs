//! What is known to be bookkeeping or formatting. All else counts as content.

/// Links to parts that a program writes for itself, or makes from the rest.
pub(super) const BOOKKEEPING_PARTS: [&str; 17] = [
    "calcChain",
    "classificationlabels",
    "core-properties",
    "custom-properties",
    "extended-properties",
    "featurePropertyBag",
    "person",
    "pivotCacheRecords",
    "printerSettings",
    "revisionHeaders",
    "sheetMetadata",
    "thumbnail",
    "usernames",
    "vmlDrawing",
    "volatileDependencies",
    "webextensiontaskpanes",
    "woinfos",
];

/// Elements of a workbook or a sheet that are bookkeeping, or only point to a part.
pub(super) const BOOKKEEPING: [&str; 26] = [
    "ArchID",
    "PLV",
    "absPath",
    "bookViews",
    "calcFeatures",
    "cellWatches",
    "customWorkbookViews",
    "dimension",
    "drawing",
    "extCalcPr",
    "externalReferences",
    "fileRecoveryPr",
    "fileVersion",
    "ignoredErrors",
    "legacyDrawing",
    "legacyDrawingHF",
    "mergeCells",
    "oleSize",
    "phoneticPr",
    "pivotCaches",
    "revisionPtr",
    "sheetCalcPr",
    "sheetData",
    "sheets",
    "tableParts",
    "version",
];

/// Elements of a sheet.
pub(super) const FORMATTING: [&str; 15] = [
    "autoFilter",
    "colBreaks",
    "cols",
    "customSheetViews",
    "headerFooter",
    "pageMargins",
    "pageSetup",
    "picture",
    "printOptions",
    "rowBreaks",
    "sheetFormatPr",
    "sheetPr",
    "sheetViews",
    "sortState",
    "sparklineGroups",
];

/// Namespaces in which WPS, LibreOffice and SharePoint keep their own records.
pub(super) const OWN_RECORDS: [&str; 4] =
    ["wps.cn", "libreoffice.org", "/sharepoint/", "/office/2006/metadata/"];

/// Where the user was, and what follows the rows.
pub(super) const VOLATILE: [&str; 12] = [
    "f",
    "id",
    "priority",
    "ref",
    "selection",
    "sqref",
    "tabSelected",
    "topLeftCell",
    "zoomScale",
    "zoomScaleNormal",
    "formula",
    "dxfId",
];
