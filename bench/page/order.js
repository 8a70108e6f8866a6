// The data of the code-split page. The server holds back this reply, and the page's code.
export const fetchOrder = (signal) => fetch('/order.json', { signal }).then((response) => response.json());
