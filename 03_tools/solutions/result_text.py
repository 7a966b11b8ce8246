def result_text(result):
    text = "\n".join(block.text for block in result.content if block.type == "text")
    if result.isError:
        raise ToolException(text)
    return text
