"""Claude and Gemini, through LangChain's own packages, with this package's plain errors."""

from typing import Any

from langchain_core.exceptions import ModelError as LangChainError
from langchain_core.language_models import BaseChatModel
from langchain_core.tools import BaseTool

from skillgraph.errors import extra
from skillgraph.models.portable_schema import portable_schema
from skillgraph.models.provider_chat import ProviderChat

_UNSIGNED = "skip_thought_signature_validator"  # Google's mark for a call that it did not write


class _NativeChat(ProviderChat):
    """Goes before a provider's class among the bases."""

    @property
    def model_name(self) -> str:
        return self.endpoint.model


def claude_tool(tool: Any) -> Any:
    """A tool in Claude's format. LangChain would drop one with alternatives at the top."""
    from langchain_anthropic import convert_to_anthropic_tool

    if isinstance(tool, BaseTool) or (isinstance(tool, dict) and "function" in tool):
        tool = convert_to_anthropic_tool(tool)
    if isinstance(tool, dict) and "input_schema" in tool:
        # Without a description, LangChain would convert it again and drop its other fields.
        return {"description": "", **tool, "input_schema": portable_schema(tool["input_schema"])}
    return tool


def claude(**options: Any) -> BaseChatModel:
    with extra("anthropic", "Anthropic"):
        from anthropic import AnthropicError
        from langchain_anthropic import ChatAnthropic

    class Claude(_NativeChat, ChatAnthropic):
        client_errors = (AnthropicError, LangChainError)

        def bind_tools(self, tools: Any, **options: Any) -> Any:
            if options.get("strict") is None:  # LangChain applies it only while converting
                tools = [*map(claude_tool, tools)]
            return super().bind_tools(tools, **options)

    return Claude(**options)


def gemini(**options: Any) -> BaseChatModel:
    with extra("gemini", "Gemini"):
        import httpx
        from google.genai import types
        from google.genai.errors import APIError
        from langchain_google_genai import ChatGoogleGenerativeAI
        from langchain_google_genai.chat_models import ChatGoogleGenerativeAIError

    class Gemini(_NativeChat, ChatGoogleGenerativeAI):
        client_errors = (
            APIError,
            ChatGoogleGenerativeAIError,
            httpx.TransportError,
            LangChainError,
        )

        def _prepare_request(self, messages: Any, **options: Any) -> dict[str, Any]:
            options["tools"] = [*map(declared, options.get("tools") or ())]
            request = super()._prepare_request(messages, **options)
            # LangChain does this only if the model's name has a version, which an alias lacks.
            for content in request["contents"]:
                for call in [part for part in content.parts or () if part.function_call][:1]:
                    call.thought_signature = call.thought_signature or _UNSIGNED
            return request

    def declared(tool: Any) -> Any:
        """With its JSON Schema. LangChain would convert that to a subset, and change its types."""
        if not (isinstance(tool, dict) and "function" in tool):
            return tool
        function = tool["function"]
        return types.FunctionDeclaration(
            name=function["name"],
            description=function.get("description") or None,
            parameters_json_schema=function.get("parameters"),
        )

    return Gemini(**options)
