# Wrong: escapes the result but not the name
def result_html(message):
    return f"<details><summary>{message.name}</summary>{escape(message.text)}</details>"


# Wrong: escapes its own tags too
def result_html(message):
    return escape(f"<details><summary>{message.name}</summary>{message.text}</details>")


# Wrong: folds the name under the result
def result_html(message):
    return f"<details><summary>{escape(message.text)}</summary>{escape(message.name)}</details>"


# Right: builds elements, which escape their own text
from xml.etree import ElementTree


def result_html(message):
    details = ElementTree.Element("details")
    ElementTree.SubElement(details, "summary").text = message.name
    ElementTree.SubElement(details, "pre").text = message.text
    return ElementTree.tostring(details, encoding="unicode", method="html")
