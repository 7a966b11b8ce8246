# Wrong: copies the text to another variable of the same loop
def example_buttons(examples, send_text):
    buttons = []
    for text in examples:
        own_text = text
        buttons.append(widgets.Button(description=text))
        buttons[-1].on_click(lambda _button: send_text(own_text))
    return buttons


# Wrong: the default is the first parameter, so the button takes its place
def example_buttons(examples, send_text):
    buttons = []
    for text in examples:
        buttons.append(widgets.Button(description=text))
        buttons[-1].on_click(lambda text=text: send_text(text))
    return buttons


# Wrong: sends each text while it makes the buttons
def example_buttons(examples, send_text):
    buttons = []
    for text in examples:
        buttons.append(widgets.Button(description=text))
        buttons[-1].on_click(lambda _button, sent=send_text(text): sent)
    return buttons


# Right: a function gives each button a scope of its own
def example_buttons(examples, send_text):
    def make(text):
        button = widgets.Button(description=text)
        button.on_click(lambda _button: send_text(text))
        return button

    return list(map(make, examples))
