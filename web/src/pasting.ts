// A picture or a text that is pasted, or dropped, anywhere on the page.

export interface Listeners {
  onPicture: (file: File) => void;
  onText: (text: string) => void;
}

function isInTextBox({ target }: Event): boolean {
  return target instanceof Element && target.matches("textarea, input[type=text], input[type=search]");
}

export function listenForPastes({ onPicture, onText }: Listeners): void {
  const take = (event: Event, data: DataTransfer | null) => {
    const file = data?.files[0];
    const text = data?.getData("text/plain") ?? "";
    // A spreadsheet's cells are copied both as text and as a picture. A copied file may bring its name as text.
    const isText = text.trim() !== "" && (!file || /[\t\n]/.test(text.trim()));
    if (isText ? isInTextBox(event) : !file) return;
    event.preventDefault();
    if (isText) onText(text);
    else if (file && /\.(txt|csv|tsv|json|jsonl|toml)$/i.test(file.name)) void file.text().then(onText);
    else if (file) onPicture(file);
  };
  addEventListener("paste", (event) => take(event, event.clipboardData));
  addEventListener("drop", (event) => event.dataTransfer?.types.includes("Files") && take(event, event.dataTransfer));
  addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
}
