/** An option that would settle what was unclear in a file. */
export type Choice = { option: string; value: string; meaning: string; doubt?: string };

/** The server answered, and said no. Any other failure may go away by trying again. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    detail: string,
    readonly choices: Choice[] = [],
  ) {
    super(`${detail.charAt(0).toUpperCase()}${detail.slice(1)}.`);
  }

  /** A refusal for each thing that is unclear, with its own choices. */
  doubts(): Refusal[] {
    const details = [...new Set(this.choices.flatMap(({ doubt }) => doubt ?? []))];
    if (details.length < 2) return [this];
    const choicesFor = (detail: string) => this.choices.filter(({ doubt }) => doubt === detail);
    return details.map((detail) => new Refusal(this.status, detail, choicesFor(detail)));
  }
}

/** Throws the refusal that a reply holds, if it holds one. */
export async function checked(response: Response): Promise<Response> {
  if (response.ok) return response;
  const { detail, choices } = await response.json();
  throw new Refusal(response.status, detail, choices);
}
