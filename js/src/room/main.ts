/** The room server's one page: the teacher's at /teacher, and a pupil's anywhere else. */

import { h } from "preact";
import { stage } from "../shared/stage";
import { Pupil } from "./pupil";
import { Teacher } from "./teacher";

const page = location.pathname.endsWith("/teacher") ? Teacher : Pupil;
stage(document.querySelector("main") as Element, h(page, {}));
addEventListener("hashchange", () => location.reload());
