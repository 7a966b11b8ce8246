def format_pages(pages):
    lines = [f"{page.title} <{page.url}> {page.snippet[:200]}" for page in pages]
    return "\n".join(" ".join(line.split()) for line in lines)
