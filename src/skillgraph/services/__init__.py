"""One typed client for each outside service, with sample data behind it."""
