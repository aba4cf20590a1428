import { t } from "@lingui/core/macro";

/** Ten minutes at this rate is half of what the host takes. */
const BITS_PER_SECOND = 32_000;
const LONGEST_RECORDING_MS = 10 * 60_000;

export interface Recorder {
  startedAt: number;
  /** How loud the microphone is just now, from 0 to 1. */
  level(): number;
  stop(): void;
  /** Settles once the microphone is released: by `stop`, at the time limit, or because it was unplugged. */
  recording: Promise<Blob>;
}

const refusals: Record<string, string> = {
  NotAllowedError: t`Patchbay may not use the microphone. Allow it in your system's or browser's privacy settings.`,
  NotFoundError: t`No microphone was found. Connect one and try again.`,
  NotReadableError: t`The microphone could not be opened. Another program may be using it.`,
};

export async function record(): Promise<Recorder> {
  const stream = await navigator.mediaDevices.getUserMedia({ audio: true }).catch((error: Error) => {
    throw new Error(refusals[error.name] ?? error.message);
  });
  const audio = new AudioContext();
  const analyser = audio.createAnalyser();
  audio.createMediaStreamSource(stream).connect(analyser);
  const samples = new Float32Array(analyser.fftSize);

  const recorder = new MediaRecorder(stream, { audioBitsPerSecond: BITS_PER_SECOND });
  const limit = setTimeout(() => recorder.stop(), LONGEST_RECORDING_MS);
  const recording = new Promise<Blob>((resolve) => {
    recorder.ondataavailable = ({ data }) => resolve(data);
  }).finally(() => {
    clearTimeout(limit);
    for (const track of stream.getTracks()) track.stop();
    void audio.close();
  });
  recorder.start();

  return {
    startedAt: Date.now(),
    level() {
      analyser.getFloatTimeDomainData(samples);
      // The root lifts quiet speech into view.
      return Math.sqrt(Math.min(1, Math.max(...samples.map(Math.abs))));
    },
    stop: () => recorder.stop(),
    recording,
  };
}
