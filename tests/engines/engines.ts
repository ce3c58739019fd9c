// Firefox and WebKit need different drivers. Each is given the same few methods here.
import { spawn } from "node:child_process";
import { once } from "node:events";
import puppeteer from "puppeteer-core";
import { Builder } from "selenium-webdriver";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { freePort } from "../../scripts/programs.ts";

async function firefox() {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX_PATH,
    defaultViewport: { width: 1280, height: 800 },
    timeout: 120_000,
  });
  const page = await browser.newPage();
  page.setDefaultTimeout(120_000);
  return {
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (script, ...args) => page.evaluate(script, ...args),
    click: (x, y) => page.mouse.click(x, y),
    type: (text) => page.keyboard.type(text),
    close: () => browser.close(),
  };
}

async function webKit(home) {
  // Xvfb picks a free display, and writes its number once it is ready.
  const screen = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1280x900x24"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const [display] = await once(screen.stdout, "data");
  const port = await freePort();
  const env = {
    ...process.env,
    HOME: home,
    DISPLAY: `:${String(display).trim()}`,
    GDK_BACKEND: "x11",
    // Without a graphics card, compositing is very slow.
    WEBKIT_DISABLE_COMPOSITING_MODE: "1",
  };
  const server = spawn("WebKitWebDriver", [`--port=${port}`], { env, stdio: "ignore" });
  const stop = () => [server, screen].map((child) => child.kill());
  try {
    const url = `http://127.0.0.1:${port}`;
    await waitForServer(url, 120_000);
    const driver = await new Builder()
      .usingServer(url)
      .withCapabilities({ browserName: "MiniBrowser" })
      .build();
    return {
      goto: (address) => driver.get(address),
      reload: () => driver.navigate().refresh(),
      evaluate: (script, ...args) => driver.executeScript(script, ...args),
      click: (x, y) => driver.actions().move({ x, y, duration: 0 }).click().perform(),
      type: (text) => driver.actions().sendKeys(text).perform(),
      close: () => driver.quit().finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}

export const ENGINES = { Firefox: firefox, WebKit: webKit };
