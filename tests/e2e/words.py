"""Finding the words that a button breaks across lines."""

BROKEN_WORDS = r"""() => {
  const front = document.querySelector('[role="dialog"]') ?? document.getElementById("app");
  const range = document.createRange();
  const broken = [];
  for (const button of front.querySelectorAll("button, .button")) {
    const texts = document.createTreeWalker(button, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      for (const { 0: word, index } of texts.currentNode.data.matchAll(/[\p{L}\p{N}’'%]{2,}/gu)) {
        range.setStart(texts.currentNode, index);
        range.setEnd(texts.currentNode, index + word.length);
        const lines = [...range.getClientRects()].filter((box) => box.width).map((box) => box.top);
        if (new Set(lines).size > 1) broken.push(`broken word: ${word}`);
      }
    }
  }
  return broken;
}"""
