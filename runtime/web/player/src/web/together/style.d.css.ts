// The bundler gives the style sheet as text.

declare const text: string;
export default text;
