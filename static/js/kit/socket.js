// Keeps a socket open. It only ever says how often a match has changed, and who is there.

const SILENCE_MS = 25_000; // Two missed heartbeats.
const LONGEST_PAUSE_MS = 10_000;

export function listen(path, { onSeq, onPresence, onLoss }, pause = 500) {
  const socket = new WebSocket(new URL(path, location.href.replace(/^http/, "ws")));
  let watchdog = setTimeout(reconnect, SILENCE_MS);

  socket.onmessage = ({ data }) => {
    pause = 500;
    clearTimeout(watchdog);
    watchdog = setTimeout(reconnect, SILENCE_MS);
    const { seq, present } = JSON.parse(data);
    if (present) onPresence(present);
    else onSeq(seq);
  };
  socket.onclose = reconnect;

  function reconnect() {
    clearTimeout(watchdog);
    socket.onmessage = socket.onclose = null;
    socket.close();
    // Spread out, so that a restarted server is not met by everyone at once.
    setTimeout(() => {
      onLoss();
      listen(path, { onSeq, onPresence, onLoss }, Math.min(2 * pause, LONGEST_PAUSE_MS));
    }, pause * (1 + Math.random()));
  }
}
