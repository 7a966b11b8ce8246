def example_buttons(examples, send_text):
    buttons = []
    for text in examples:
        buttons.append(widgets.Button(description=text))
        buttons[-1].on_click(lambda _button, text=text: send_text(text))
    return buttons
