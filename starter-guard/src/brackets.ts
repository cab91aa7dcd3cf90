/** How a token changes the depth of nesting: 1 if it opens a bracket, -1 if it closes one, and otherwise 0. */
export function depthChange(token: string, opening: string, closing: string): number {
  return Number(opening.includes(token)) - Number(closing.includes(token));
}
