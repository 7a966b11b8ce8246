# Wrong: ignores the error flag
def result_text(result):
    return "\n".join(block.text for block in result.content if block.type == "text")


# Wrong: an error carries only the first block
def result_text(result):
    texts = [block.text for block in result.content if block.type == "text"]
    if result.isError:
        raise ToolException(texts[0] if texts else "")
    return "\n".join(texts)


# Wrong: leaves an empty line for each image
def result_text(result):
    text = "\n".join(block.text if block.type == "text" else "" for block in result.content)
    if result.isError:
        raise ToolException(text)
    return text


# Right: builds the text up in a loop
def result_text(result):
    text = ""
    for block in result.content:
        if block.type == "text":
            text += "\n" + block.text
    if not result.isError:
        return text[1:]
    raise ToolException(text[1:])
