// The messages that cross the bridge. `engine/view/messages.py` explains each field, and a test
// holds the two files to each other.

export interface Settings {
  theme: string;
  felt: string;
  back: string;
  fourColours: boolean;
  twoDecks: boolean;
  showTime: boolean;
  leftHanded: boolean;
  oneTap: boolean;
  carryStacks: boolean;
  sound: boolean;
  haptics: boolean;
  undoPastRuns: boolean;
  dealOntoEmpty: boolean;
  prompts: boolean;
}

export interface Open {
  type: "open";
  entries: Record<string, unknown>;
  seed: number;
  release: string;
}

export interface Act {
  type: "act";
  action: string;
}

export interface NewGame {
  type: "newGame";
  suits: number;
  kind: "proven" | "fair" | "daily" | "number";
  which: string;
}

export interface ChangeSettings {
  type: "changeSettings";
  changes: Record<string, unknown>;
}

export interface Seek {
  type: "seek" | "practise";
  step: number;
}

export interface Import {
  type: "import";
  size: number;
  base64: string;
}

export interface Plain {
  type:
    | "restart"
    | "finish"
    | "hint"
    | "playHint"
    | "canIWin"
    | "lookLonger"
    | "guide"
    | "step"
    | "goBack"
    | "review"
    | "dismiss"
    | "records"
    | "resetRecords"
    | "export"
    | "work";
}

export type Request = Open | Act | NewGame | ChangeSettings | Seek | Import | Plain;

export interface Envelope {
  request: Request;
  confirmed: boolean;
  now: number;
  game: string;
  elapsedMs: number;
}

export interface CardView {
  id: number;
  face: string | null;
  joined: boolean;
  free: boolean;
  refusal: string;
}

export interface ColumnView {
  cards: CardView[];
  label: string;
}

export interface Scene {
  columns: ColumnView[];
  stock: number[][];
  runs: CardView[][];
  score: number;
  moves: number;
}

export interface Lift {
  column: number;
  size: number;
  name: string;
  targets: number[];
  best: number | null;
}

export interface Prompt {
  text: string;
  offersOneTap: boolean;
}

export interface Table {
  game: string;
  suits: number;
  deal: number;
  link: string;
  title: string;
  scene: Scene;
  lifts: Lift[];
  status: "playing" | "won" | "stuck";
  elapsedMs: number;
  canUndo: boolean;
  canRedo: boolean;
  canDeal: boolean;
  atStake: boolean;
  assisted: boolean;
  practice: boolean;
  newBest: boolean;
  prompt: Prompt | null;
}

export interface Standing {
  suits: number;
  wins: number;
  best: number | null;
}

export interface View {
  table: Table | null;
  settings: Settings;
  standings: Standing[];
  hasSetAside: boolean;
  backupLimit: number;
}

export interface Pointer {
  source: number;
  target: number;
  size: number;
}

export interface Advice {
  text: string;
  spoken: string;
  move: Pointer | null;
  deal: boolean;
  length: number;
}

export interface DealingAid {
  kind: "dealing";
  text: string;
}

export interface AdviceAid {
  kind: "hint" | "guide";
  advice: Advice | null;
}

export interface VerdictAid {
  kind: "verdict";
  outcome: "searching" | "winnable" | "lost" | "undecided";
  title: string;
  text: string;
  percent: number | null;
  canLookLonger: boolean;
  wayBack: string | null;
}

export interface ReviewAid {
  kind: "review";
  scene: Scene;
  step: number;
  steps: number;
  lastWin: number | null;
  text: string;
  summary: string;
  next: Advice | null;
  canPractise: boolean;
}

export type Aid = DealingAid | AdviceAid | VerdictAid | ReviewAid;

export interface Findings {
  aid: Aid | null;
  canFinish: boolean;
  noUsefulMoves: boolean;
}

export interface Message {
  tone: "result" | "refusal" | "notice" | "warning";
  text: string;
  columns: number[];
}

export interface Question {
  title: string;
  text: string;
  yes: string;
}

export interface RecentGame {
  score: number;
  won: boolean;
  assisted: boolean;
}

export interface RecordSheet {
  suits: number;
  played: number;
  wins: number;
  assistedWins: number;
  winPercent: number | null;
  bestScore: number | null;
  fewestMoves: number | null;
  bestTimeMs: number | null;
  streak: number;
  bestStreak: number;
  recent: RecentGame[];
  daysWon: string[];
}

export interface Answer {
  steps?: Scene[];
  message?: Message;
  question?: Question;
  records?: RecordSheet[];
  backup?: string;
}

export interface Reply extends Answer {
  view: View | null;
  findings: Findings;
  writes: Record<string, string | null>;
  busy: boolean;
}
