"""The graph that langgraph.json names. LangGraph's own server adds the threads and the store."""

from agent import build_graph, load_skills, use_own_workspace

from skillgraph import chat_model, embeddings

use_own_workspace()
graph = build_graph(load_skills(), chat_model())
encoder = embeddings()  # for the store, so that memories are recalled by meaning
