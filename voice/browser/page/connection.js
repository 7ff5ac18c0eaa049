// One conversation with the coach, over as many WebRTC connections as it takes.
import { api, Refusal } from "./api.js";
import { Outbox } from "./outbox.js";

// The server beats every second, and gives a connection up after four.
const SILENT_MS = 5000, CONNECT_MS = 15000, GATHER_MS = 2000;
const RETRY_MS = 1500, GIVE_UP_MS = 5 * 60000;

export class Connection {
  #peer; #channel; #watchdog; #bookmark; #cursor; #droppedAt; #played;
  #outbox = new Outbox();
  // Whether the current connection has delivered a beat, after which the server accepts input.
  #isLive = false;
  #isOver = false;
  // How much later than a message the audio sent with it is heard.
  delayMs = 80;

  // `on` has `message`, `state`, `country` and `over`.
  constructor({ microphone, speaker, iceServers, country, on }) {
    Object.assign(this, { microphone, speaker, iceServers, on });
    if (country !== undefined) this.selectCountry(country);
    this.#connect();
  }

  get unsentTexts() {
    return this.#outbox.pendingTexts;
  }

  // `questionId` is given for a tap, and not for typed text.
  say(text, questionId) {
    // JSON escapes these as six bytes each, which could exceed the data channel's 64 kB limit.
    const printable = text.replace(/[\p{Cc}\p{Cs}]/gu, " ");
    this.#outbox.add({ type: "words", text: printable, question_id: questionId });
    this.#flushOutbox();
  }

  selectCountry(code) {
    this.#outbox.add({ type: "country", text: code });
    this.#flushOutbox();
  }

  leave(reason) {
    if (this.#isOver) return;
    this.#isOver = true;
    clearTimeout(this.#watchdog);
    this.#send({ type: "leave" });
    const peer = this.#peer;
    setTimeout(() => peer.close(), 300);
    this.microphone?.getTracks().forEach((track) => track.stop());
    this.on.over(reason, this.unsentTexts);
  }

  async #connect() {
    const peer = (this.#peer = new RTCPeerConnection({ iceServers: this.iceServers }));
    peer.addTransceiver(this.microphone?.getAudioTracks()[0] ?? "audio", { direction: "sendrecv" });
    peer.ontrack = ({ track }) => (this.speaker.srcObject = new MediaStream([track]));
    this.#channel = peer.createDataChannel("coach");
    this.#channel.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    this.#played = null;
    try {
      await peer.setLocalDescription();
      await gathered(peer);
      const answer = await api("offer", {
        sdp: peer.localDescription.sdp,
        bookmark: this.#bookmark,
        cursor: this.#cursor,
        country: this.#outbox.pendingCountry,
      });
      await peer.setRemoteDescription(answer);
      this.#expectWithin(CONNECT_MS);
    } catch (error) {
      const isFinal = error instanceof Refusal && (error.status < 500 || !this.#droppedAt);
      if (isFinal) this.leave(error.message);
      else this.#retry();
    }
  }

  #receive(message) {
    if (this.#isOver) return;
    this.#expectWithin(SILENT_MS);
    if (message.type === "end") return this.leave();
    if (message.type !== "beat") return this.on.message(message);
    const { bookmark, cursor, sent_at } = message;
    this.#bookmark = bookmark;
    this.#cursor = cursor;
    this.#outbox.acknowledge(cursor.sequence);
    this.#send({ type: "beat", sent_at, sequence: cursor.sequence });
    this.#droppedAt = null;
    if (!this.#isLive) this.on.state("live");
    this.#isLive = true;
    if (this.#outbox.pendingCountry === undefined) this.on.country(cursor.country ?? "");
    this.#flushOutbox();
    this.#measureDelay();
  }

  #flushOutbox() {
    if (this.#isLive) this.#outbox.takeUnsent().forEach((input) => this.#send(input));
  }

  #send(message) {
    if (this.#channel?.readyState === "open") this.#channel.send(JSON.stringify(message));
  }

  #expectWithin(ms) {
    clearTimeout(this.#watchdog);
    this.#watchdog = setTimeout(() => this.#retry(), ms);
  }

  #retry() {
    if (this.#isOver) return;
    this.#droppedAt ??= Date.now();
    if (!this.#bookmark || Date.now() - this.#droppedAt > GIVE_UP_MS) {
      return this.leave("The coach can't be reached. Check your connection, and press start.");
    }
    this.#peer.close();
    this.#isLive = false;
    this.#outbox.markAllUnsent();
    this.on.state("reconnecting");
    this.#watchdog = setTimeout(() => this.#connect(), RETRY_MS);
  }

  // The jitter buffer and the sound card each report their total delay so far.
  async #measureDelay() {
    const reports = [...(await this.#peer.getStats()).values()];
    const buffer = reports.find(({ type }) => type === "inbound-rtp");
    const card = reports.find(({ type }) => type === "media-playout");
    const now = [buffer?.jitterBufferDelay, buffer?.jitterBufferEmittedCount,
      card?.totalPlayoutDelay, card?.totalSamplesCount];
    const [waited, emitted, delayed, played] = now.map((total, at) => total - this.#played?.[at]);
    if (emitted > 0) this.delayMs = 1000 * (waited / emitted + (delayed / played || 0.03));
    this.#played = now;
  }
}

function gathered(peer) {
  return new Promise((resolve) => {
    peer.onicegatheringstatechange = () => peer.iceGatheringState === "complete" && resolve();
    peer.onicegatheringstatechange();
    setTimeout(resolve, GATHER_MS);
  });
}
