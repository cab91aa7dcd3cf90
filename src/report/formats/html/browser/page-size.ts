/** How many repositories the heat map shows at first. */
export const PAGE_SIZE = 50;
