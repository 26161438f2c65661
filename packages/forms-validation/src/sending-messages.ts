export const sendingMessages = {
  captcha: "The spam check did not pass. Please try again.",
  turnstile: "The Turnstile check did not pass. Please try again.",
  token: "The site could not be reached. We will try again when you send the form.",
  tooLarge: "The form is too large for the server. Please choose smaller files.",
  fileContent: "{0} does not hold what its name says. Please save or export it again.",
  server: "The server could not take the form. Your answers are still here; please try again.",
  sending: "Sending…",
  uploading: "Uploading files",
  sent: "Thank you. Your form was sent.",
};
