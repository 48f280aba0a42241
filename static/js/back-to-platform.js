// Hands over to the learning platform, once a link is picked or the game is registered.

document.querySelector("#picked")?.submit();

if (document.querySelector("#registered")) {
  (window.opener ?? window.parent).postMessage({ subject: "org.imsglobal.lti.close" }, "*");
}
