"""Recognise the model whose habits the course allows for, wherever it is served."""


def is_smollm(model: object) -> bool:
    return "smollm" in str(getattr(model, "model_name", "")).lower()
