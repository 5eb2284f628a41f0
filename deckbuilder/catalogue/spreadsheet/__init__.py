"""A spreadsheet's rows as cards, for a live source and for importing."""
