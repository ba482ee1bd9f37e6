// Runs first in Material's search worker. Material reads a query as lunr's syntax, where a pasted log line's
// dashes and colons are operators and every word is a prefix. Here they are text, and a whole word counts most.
{
  const QUERY = 2;
  const MOST_WORDS_OF_A_NAME = 2;

  self.addEventListener("message", ({ data: message }) => {
    if (message.type !== QUERY) return;
    const words = [...new Set(message.data.toLowerCase().split(lunr.tokenizer.separator))].filter(Boolean);
    const prefixes = words.length > MOST_WORDS_OF_A_NAME ? words.slice(-1) : words;
    message.data = [...words.map((word) => `${word}^50`), ...prefixes].join(" ");
  });
}
