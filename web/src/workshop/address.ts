export const workshopAddress = (name: string): string => `#deck/${encodeURIComponent(name)}`;
export const printAddress = (name: string): string => `#print/${encodeURIComponent(name)}`;

export function nameInAddress(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}
