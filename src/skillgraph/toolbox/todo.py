"""A plan in the thread's state, of which the model sees one task at a time."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Annotated, Any, Literal, NotRequired

from langchain.agents.middleware import AgentState
from langchain.agents.middleware.types import OmitFromInput
from langchain.tools import ToolRuntime
from langchain_core.messages import AIMessage, ToolMessage
from langchain_core.tools import StructuredTool, ToolException
from langgraph.runtime import Runtime
from langgraph.types import Command
from pydantic import BaseModel, ValidationError
from typing_extensions import TypedDict

from skillgraph.events import Todo, TodoList
from skillgraph.middleware.base import Request, RequestEditor
from skillgraph.middleware.flags import OWN_TOOL
from skillgraph.middleware.notes import noted, with_notes

_AUTHOR = "todo"
_KEEP_TO_IT = "Keep to this task. When it is done, call todo_list mark_done."
MAX_TASKS = 30
TodoAction = Literal["create", "mark_done", "get_current"]


class TodoItem(TypedDict):
    objective: str
    description: str
    done: bool


class NewTask(BaseModel):
    objective: str
    description: str = ""


class _Order(BaseModel):
    action: TodoAction
    tasks: list[NewTask] | None = None
    index: int | None = None


def _latest(old: list[TodoItem], new: list[TodoItem]) -> list[TodoItem]:
    """A reducer, since the calls of one reply all write in the same step."""
    return new


class TodoState(AgentState[Any]):
    todo_list: NotRequired[Annotated[list[TodoItem], OmitFromInput, _latest]]


class TodoMiddleware(RequestEditor):
    """Adds the `todo_list` tool, and reminds the model of the current task before each call."""

    state_schema = TodoState

    def __init__(self) -> None:
        self.tools = [
            StructuredTool.from_function(
                _todo_list,
                name="todo_list",
                description=(
                    "Plan a job. create needs tasks, a list with an objective and a description "
                    "for each step. mark_done ticks the current task, or the one at index (from "
                    "1). get_current shows it."
                ),
                metadata=OWN_TOOL,
                handle_tool_error=True,
            )
        ]

    def before_model(self, state: TodoState, runtime: Runtime[Any]) -> dict[str, Any] | None:
        """The current task is named again at each step, so that it is never far back."""
        tasks = state.get("todo_list", [])
        if _current(tasks) is None:
            return None
        latest = state["messages"][-1]
        status = "" if latest.text == _status(tasks) else f"{_status(tasks)}\n"
        return {"messages": [noted(latest, _AUTHOR, {"reminder": status + _KEEP_TO_IT})]}

    async def abefore_model(self, state: TodoState, runtime: Runtime[Any]) -> dict[str, Any] | None:
        return self.before_model(state, runtime)

    def edit(self, request: Request) -> Request:
        return request.override(messages=with_notes(request.messages, _AUTHOR))


def _todo_list(
    action: TodoAction,
    runtime: ToolRuntime[Any, Any],
    tasks: list[NewTask] | None = None,
    index: int | None = None,
) -> Command[Any]:
    updated = _apply(
        _list_before_this_call(runtime), _Order(action=action, tasks=tasks, index=index)
    )
    runtime.stream_writer(_event(updated))
    message = ToolMessage(_status(updated), tool_call_id=runtime.tool_call_id)
    return Command(update={"todo_list": updated, "messages": [message]})


def _list_before_this_call(runtime: ToolRuntime[Any, Any]) -> list[TodoItem]:
    """The calls of one reply run side by side, so each works out what the earlier ones did."""
    tasks: list[TodoItem] = runtime.state.get("todo_list", [])
    messages = runtime.state["messages"]
    reply = next(message for message in reversed(messages) if isinstance(message, AIMessage))
    for call in reply.tool_calls:
        if call["id"] == runtime.tool_call_id:
            break
        if call["name"] == "todo_list":
            with suppress(ToolException, ValidationError):  # that call reports its own mistake
                tasks = _apply(tasks, _Order.model_validate(call["args"]))
    return tasks


def _apply(tasks: list[TodoItem], order: _Order) -> list[TodoItem]:
    if order.action == "create":
        return _created(order.tasks or [])
    if not tasks:
        raise ToolException("The list is empty. Make one with action create and some tasks.")
    if order.action == "get_current":
        return tasks
    number = _current(tasks) if order.index is None else order.index
    if number is None:
        raise ToolException("Every task is done already. Answer the user.")
    if not 1 <= number <= len(tasks):
        listing = "; ".join(f"{n}. {task['objective']}" for n, task in enumerate(tasks, 1))
        raise ToolException(f"There is no task {number}. Use an index of: {listing}")
    return [{**task, "done": task["done"] or n == number} for n, task in enumerate(tasks, 1)]


def _created(tasks: Sequence[NewTask]) -> list[TodoItem]:
    if not 1 <= len(tasks) <= MAX_TASKS:
        raise ToolException(
            f"create got {len(tasks)} tasks. Give 1 to {MAX_TASKS}, "
            'like tasks=[{"objective": "...", "description": "..."}].'
        )
    if blank := [n for n, task in enumerate(tasks, 1) if not task.objective.strip()]:
        raise ToolException(f"Task {blank[0]} has no objective. Say what it is to achieve.")
    return [TodoItem(objective=t.objective, description=t.description, done=False) for t in tasks]


def _current(tasks: Sequence[TodoItem]) -> int | None:
    return next((n for n, task in enumerate(tasks, 1) if not task["done"]), None)


def _status(tasks: Sequence[TodoItem]) -> str:
    if (number := _current(tasks)) is None:
        return "Every task is done. Answer the user."
    task = tasks[number - 1]
    detail = f" ({task['description']})" if task["description"] else ""
    return f"Current task, {number} of {len(tasks)}: {task['objective']}{detail}"


def _event(tasks: Sequence[TodoItem]) -> TodoList:
    current = _current(tasks)
    todos = []
    for number, task in enumerate(tasks, 1):
        waiting = "in_progress" if number == current else "pending"
        todos.append(Todo(task["objective"], "completed" if task["done"] else waiting))
    return TodoList(tuple(todos))
