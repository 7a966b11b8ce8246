# Wrong: cleans the snippet but not the title
def format_pages(pages):
    return "\n".join(f"{p.title} <{p.url}> {' '.join(p.snippet.split())[:200]}" for p in pages)


# Wrong: misses carriage returns
def format_pages(pages):
    return "\n".join(f"{p.title} <{p.url}> {p.snippet[:200]}".replace("\n", " ") for p in pages)


# Wrong: cuts the whole line, and a long URL with it
def format_pages(pages):
    return "\n".join(" ".join(f"{p.title} <{p.url}> {p.snippet}".split())[:200] for p in pages)


# Right: numbered lines with the URL last
def format_pages(pages):
    lines = []
    for number, page in enumerate(pages, start=1):
        line = f"{number}. {page.title} | {page.snippet[:200]} | {page.url}"
        lines.append(" ".join(line.splitlines()))
    return "\n".join(lines)
