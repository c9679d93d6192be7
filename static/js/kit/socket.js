// Keeps a socket open. It says how often a match has changed, perhaps with the new fragment, and who is there.

const SILENCE_MS = 25_000; // Two missed heartbeats.
const LONGEST_PAUSE_MS = 10_000;

export const openSocket = (path) => new WebSocket(new URL(path, location.href.replace(/^http/, "ws")));

export function listen(path, handlers, pause = 500) {
  const { onSeq, onPresence, onLoss, onClose } = handlers;
  const socket = openSocket(path);
  let watchdog = setTimeout(reconnect, SILENCE_MS);

  socket.onmessage = ({ data }) => {
    pause = 500;
    clearTimeout(watchdog);
    watchdog = setTimeout(reconnect, SILENCE_MS);
    const { seq, html, present } = JSON.parse(data);
    if (present) onPresence(present);
    else onSeq(seq, html);
  };
  socket.onclose = reconnect;

  function reconnect() {
    clearTimeout(watchdog);
    socket.onmessage = socket.onclose = null;
    socket.close();
    onClose?.();
    // Spread out, so that a restarted server is not met by everyone at once.
    setTimeout(() => {
      onLoss();
      listen(path, handlers, Math.min(2 * pause, LONGEST_PAUSE_MS));
    }, pause * (1 + Math.random()));
  }
}
