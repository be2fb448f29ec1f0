"""Feeds chunks that stand alone to LangChain, from a running `udcoref serve`.

pip install langchain-core
python examples/langchain_client.py http://127.0.0.1:8080 examples/story.txt
"""

import json
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any
from urllib.error import HTTPError
from urllib.parse import urlencode
from urllib.request import Request, urlopen

from langchain_core.documents import BaseDocumentTransformer, Document


class CoreferenceSplitter(BaseDocumentTransformer):
    """Use it where you would use a text splitter. The options are the parameters of `POST /chunk`."""

    def __init__(self, url: str, **options: str | float) -> None:
        # Python slices a string by code points.
        self.url = f"{url.rstrip('/')}/chunk?{urlencode({**options, 'offsets': 'code-points'})}"

    def transform_documents(self, documents: Sequence[Document], **_: Any) -> list[Document]:
        """A chunk's `start` and `end` lead back to its place in the source."""
        return [
            Document(chunk.pop("text"), metadata=document.metadata | chunk)
            for document in documents
            for chunk in self.chunks_of(document.page_content)
        ]

    def chunks_of(self, text: str) -> list[dict[str, Any]]:
        request = Request(self.url, text.encode(), {"Content-Type": "text/plain"})
        try:
            with urlopen(request, timeout=600) as response:
                chunks: list[dict[str, Any]] = json.load(response)["chunks"]
        except HTTPError as refusal:
            raise ValueError(json.load(refusal)["error"]) from None
        # The edits would only bloat an index.
        return [{key: value for key, value in chunk.items() if key != "edits"} for chunk in chunks]


if __name__ == "__main__":
    url, *paths = sys.argv[1:]
    sources = [Document(Path(path).read_bytes().decode(), metadata={"source": path}) for path in paths]
    # These are ready for `vector_store.add_documents(documents)`.
    for chunk in CoreferenceSplitter(url, size=200).transform_documents(sources):
        print(json.dumps({"page_content": chunk.page_content, "metadata": chunk.metadata}))
