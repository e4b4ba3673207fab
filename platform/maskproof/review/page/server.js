// Addresses are relative, so each carries the token that the page's own address holds.

async function ask(path, options) {
  let reply;
  try {
    reply = await fetch(`api/${path}`, options);
  } catch {
    throw new Error("maskproof review has stopped, so this was not done. Start it again, and open its new address.");
  }
  if (reply.status === 403) throw new Error(`This was not done. ${await reply.text()}`);
  const content = await reply.json();
  if (!reply.ok) throw new Error(content.error);
  return content;
}

export const get = (name, query = {}) => ask(`${name}?${new URLSearchParams(query)}`);

export const decide = (request) =>
  ask("decide", {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(request),
  });
