"""A turn has only so many model calls."""

from langchain.agents.middleware.model_call_limit import ModelCallLimitExceededError

from skillgraph.toolbox.hooks import Request, RequestEditor, last_turn

MAX_MODEL_CALLS = 12


class LimitMiddleware(RequestEditor):
    """LangChain's own limit starts afresh at each approval, so `--yes` could loop for ever."""

    def __init__(self, max_model_calls: int) -> None:
        self._limit = max_model_calls

    def edit(self, request: Request) -> Request:
        messages = request.state["messages"]
        made = sum(message.type == "ai" for message in last_turn(messages) or messages)
        if made >= self._limit:
            raise ModelCallLimitExceededError(made, made, None, self._limit)
        return request
