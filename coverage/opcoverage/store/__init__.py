"""The built database: kept fresh in a cache folder, and read as typed records."""
