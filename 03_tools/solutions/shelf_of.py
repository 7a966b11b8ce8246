@tool
def shelf_of(title: str) -> str:
    """The shelf that a book is on."""
    titles = {known.lower(): known for known in BOOKS}
    wanted = title.strip().lower()
    if wanted in titles:
        return f"{titles[wanted]} is on the {BOOKS[titles[wanted]]['shelf']} shelf."
    if near := get_close_matches(wanted, titles, n=1):
        raise ToolException(f"No book {title!r}. Try again with {titles[near[0]]!r}.")
    raise ToolException(f"We do not stock {title!r}.")


shelf_of.handle_tool_error = True
