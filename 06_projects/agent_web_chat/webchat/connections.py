"""The routes with which a user connects their own accounts at the services that skills act on."""

from fastapi import APIRouter, Request

from skillgraph.connections import Connection
from webchat.schemas import Key, Name, SignIn
from webchat.site import CurrentVisitor

router = APIRouter(prefix="/connections")


@router.get("")
async def list_connections(visitor: CurrentVisitor) -> list[Connection]:
    """The accounts that the skills use, and whether you have connected each."""
    return await visitor.chat.connections()


@router.put("/{name}", status_code=204)
def set_key(name: Name, request: Key, visitor: CurrentVisitor) -> None:
    """Connect an account with your `key`. It is stored encrypted, and never sent back."""
    visitor.site.agent.connections.set_key(visitor.account.id, name, request.key)


@router.post("/{name}/sign-in")
def begin_sign_in(name: Name, request: Request, visitor: CurrentVisitor) -> SignIn:
    """Begin an OAuth sign-in. Open the `url` in a browser in which you use this chat."""
    callback = str(request.url_for("finish_sign_in"))
    url = visitor.site.agent.connections.begin_sign_in(visitor.account.id, name, callback)
    return SignIn(url=url)


@router.delete("/{name}", status_code=204)
def disconnect(name: Name, visitor: CurrentVisitor) -> None:
    """Delete your credential, and revoke it if the service offers that."""
    visitor.site.agent.connections.disconnect(visitor.account.id, name)
