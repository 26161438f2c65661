import { createRoot } from "react-dom/client";
import { AnalyticsScreen } from "./AnalyticsScreen.tsx";
import { SettingsScreen } from "./SettingsScreen.tsx";
import "./admin.css";

const root = document.getElementById("vitrine-admin");
if (root) {
  createRoot(root).render(
    root.dataset.screen === "settings" ? <SettingsScreen /> : <AnalyticsScreen />,
  );
}
