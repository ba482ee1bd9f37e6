// Runs first in Material's search worker. Material reads a query as lunr's syntax, where a pasted log line's
// dashes and colons are operators and every word is a prefix. Here they are text, and a whole word counts most.
{
  const QUERY = 2;
  const MOST_WORDS_OF_A_NAME = 3;
  const NUMBER = /^[\d.]+$/;

  self.addEventListener("message", ({ data: message }) => {
    if (message.type !== QUERY) return;
    const words = [...new Set(message.data.toLowerCase().split(lunr.tokenizer.separator))].filter(Boolean);
    const whole = (word) => `${word}^50`;
    // A name may be unfinished, or typed with spaces. In a log line, the numbers differ from one run to the next.
    const terms =
      words.length <= MOST_WORDS_OF_A_NAME
        ? [...words.map(whole), ...words, ...(words.length > 1 ? [whole(words.join("_"))] : [])]
        : words.filter((word) => !NUMBER.test(word)).map(whole);
    message.data = terms.join(" ");
  });
}
