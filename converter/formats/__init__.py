"""One reader for each editor's format. Each gives a Draft."""
