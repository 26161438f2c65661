import { library } from "../../tsup.base.ts";

export default library({ url: "src/url/index.ts" });
