declare module "@wordpress/server-side-render" {
  import type { FC } from "react";

  const ServerSideRender: FC<{ block: string; attributes: object; urlQueryArgs?: object }>;
  export default ServerSideRender;
}
