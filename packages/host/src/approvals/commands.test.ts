import { execFileSync } from "node:child_process";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { openJudge } from "./testing/judge.ts";

const files = {
  ".env": "KEY=1",
  "README.md": "",
  "src/a.ts": "",
  "src/b.ts": "",
  "private/x": "",
  "odd/-o": "",
};
const { judge, other, workspace, env, paths, write } = await openJudge(files);
const git = (...args) => execFileSync("git", args, { cwd: workspace, env });
git("init", "-q");
git("add", "README.md", "src", "private");
symlinkSync("../user", join(workspace, "out"));
const lines = (text) => text.raw[0].trim().split(/\n\s*/);

describe("commands that only read", () => {
  test("need no question, in plan too", async () => {
    const commands = lines`
      git status --short && git log --oneline -5
      git --no-pager diff HEAD~1 -- src
      git -C src show HEAD:README.md
      git branch -a; git stash list
      ls -la src 2>/dev/null || echo none
      cat src/*.ts | sort -u | head -n 20
      cd src && cat ../README.md
      rg -n 'a|b' --max-count 3
      grep -rn TODO src --include=*.ts
      find . -name '*.ts' -not -path './x/*' | wc -l
      sed -n 1,20p README.md
      test -f .env && echo $?
      timeout 5 wc -l < README.md`;
    expect(await other("allow", commands, { permission: "plan" })).toEqual([]);
  });

  test("ask about what is outside the folder or secret", async () => {
    const commands = lines`
      cat .env
      cat .e*
      cat < .env
      cat out/x
      cat ~/x
      ls src/../..
      cd .. && ls
      cd nowhere; cat ../README.md
      grep -r KEY .
      rg --hidden KEY
      git show HEAD:.env
      git -C .. status
      git diff /etc/hosts README.md`;
    expect(await other("ask", commands, { permission: "plan" })).toEqual([]);
  });

  test("are not those with an option that writes or runs, or a word that cannot be known", async () => {
    const commands = lines`
      git log --output=x
      git diff --outp=x
      git -c core.pager=x log
      git branch new
      git stash
      git grep -Ox y
      rg --pre x y
      find . -exec x {} ;
      find . -delete
      sort -uo x README.md
      uniq README.md x
      sed -n 'w x' README.md
      sed -i 1p README.md
      printf -v PATH x
      echo x > y
      echo $HOME
      cat $(echo x)
      cat {.env,x}
      cd odd && sort *
      GIT_EXTERNAL_DIFF=x git diff
      PATH=. ; ls
      ./ls
      ls() { x; }; ls
      ls 'unclosed`;
    expect(await other("refuse", [...commands, `cat ${paths.address}`], { permission: "plan" })).toEqual([]);
  });

  test("ask where a search or a diff would show a denied file", async () => {
    const deny = ["Read(private/**)"];
    expect(await other("ask", ["rg x", "git diff", "git log -p", "git grep x"], { deny })).toEqual([]);
    expect(await other("allow", ["rg x src", "git diff --stat", "git log"], { deny })).toEqual([]);
  });

  test("ask there even if a rule allows the program", async () => {
    const terms = { deny: ["Read(private/**)"], allow: ["Bash(grep *)", "Bash(rg *)", "Bash(git *)"] };
    expect(await other("ask", ["grep -r x .", "rg x", "git grep x"], terms)).toEqual([]);
    expect(await other("allow", ["grep -r x src", "git diff", "git log -p"], terms)).toEqual([]);
  });

  test("are not git in a repository whose own settings run a program", async () => {
    write("bare/HEAD", "ref: refs/heads/main\n");
    expect((await judge("git -C bare log")).verdict).toBe("ask");
    for (const key of ["core.fsmonitor", "diff.x.textconv"]) {
      git("config", key, "./planted");
      expect((await judge("git status")).verdict).toBe("ask");
      git("config", "--unset", key);
    }
  });
});

describe("an allow rule", () => {
  const allow = ["pnpm test:*", "git commit *", "make", "git log *", "xargs *", "sudo apt *", "./bin/*"].map(
    (each) => `Bash(${each})`,
  );

  test("covers its command, among others that are answered", async () => {
    const commands = lines`
      pnpm test
      p'n'pm  "test" -- -t 'a; b'
      CI=1 timeout 60 pnpm test 2>&1 | tail -20
      cd src && make && pnpm test >/dev/null
      for f in a b; do pnpm test "$f"; done
      ls | xargs pnpm test
      sudo apt update
      ./bin/check all`;
    const commit = `git commit -m "$(cat <<'EOF'\nFix \`it\`\nEOF\n)"`;
    expect(await other("allow", [...commands, commit], { allow })).toEqual([]);
  });

  test("covers nothing more", async () => {
    const commands = lines`
      pnpm test:unit
      pnpm 'test x'
      make install
      pnpm test; other
      pnpm test & other
      pnpm test $(other)
      pnpm test <(other)
      pnpm test > file
      { pnpm test; } >> file
      pnpm test >& file
      pnpm test < .env
      NODE_OPTIONS=-x pnpm test
      export PATH=.; pnpm test
      for PATH in .; do pnpm test; done
      pnpm test $((x))
      pnpm $X
      /other/pnpm test
      sh -c 'pnpm test'
      cd .. && pnpm test
      git log --output=x
      git log $X
      git -c core.hooksPath=x commit
      ls | xargs rm
      sudo -u x apt update
      ./bin/../other`;
    const hidden = [
      "pnpm test <<E\n`other`\nE",
      `pnpm test \${x:-\`other\`}`,
      `pnpm test \${x@P}`,
      "pnpm test\nother",
    ];
    const away = { kind: "shell", command: "pnpm test", folder: env.HOME };
    expect(await other("ask", [...commands, ...hidden, away], { allow })).toEqual([]);
  });

  test.each([
    ["pnpm test -t x && ls", ["Bash(pnpm test *)"], ["Bash(pnpm test -t x)"]],
    ["npm run build > log", ["Bash(npm run build *)", "Edit(**)"], ["Bash(npm run build)", "Edit(./log)"]],
    ["git add -A", ["Bash(git add *)", "Bash(git commit *)"], ["Bash(git add -A)"]],
    ["rm *.log 'a b'", ["Bash(rm \\*.log 'a b')"], ["Bash(rm \\*.log 'a b')"]],
    ["python3 <<E\nx\nE", ["Bash(python3 <<E\nx\nE)"], ["Bash(python3 <<E\nx\nE)"]],
  ])("is offered for %s", async (command, offers, needs) => {
    expect(await judge(command)).toMatchObject({ offers, needs });
    for (const allow of [offers, needs]) expect((await judge(command, { allow })).verdict).toBe("allow");
  });

  test("leaves the question to the parts that it does not cover", async () => {
    expect((await judge("git status && make | tee log", { allow })).parts).toEqual([
      { text: "git status", needsAnswer: false },
      { text: "make", needsAnswer: false },
      { text: "tee log", needsAnswer: true },
    ]);
  });
});

describe("a deny rule, at full", () => {
  const deny = ["Bash(git push *)", "Bash(rm -rf *)", "Bash(curl:*)", "Read(./.env)", "Edit(src/**)"];
  const terms = { permission: "full", deny };

  test("sees through quoting, paths, options and wrappers", async () => {
    const commands = lines`
      g\it 'pu'"sh"
      $'\x67it' push
      /usr/bin/GIT push
      "$PREFIX/bin/git" push
      git -C src -c a=b --no-pager push
      X=1 env -u Y Z=2 git push
      env -S 'git push'
      sudo -Eu root nice -n 5 timeout -s KILL 9 curl x
      ls | xargs -n 1 -I {} curl {}
      bash -lc "ls; sh -c 'git push'"
      sh <<< 'git push'
      eval git push
      trap 'curl x' EXIT
      find . -name x -exec rm -fr {} +
      rm x --force -R
      npx curl
      npx -p a -c 'ls; git push'
      npm exec --call 'curl x'
      pwsh -NoProfile -Command "git push"
      powershell.exe -ExecutionPolicy Bypass -c git push
      powershell -Version 2 "git push"
      npx --call='git push'
      cmd //c "git push"
      echo "$(if true; then git push; fi)"
      f() { git push; }
      head -1 src/../.env
      wc < .env
      echo x >> src/a.ts
      cd src && rm a.ts`;
    expect(await other("refuse", commands, terms)).toEqual([]);
  });

  test("asks where it cannot tell", async () => {
    const commands = lines`
      $X push
      git $X
      git pu{s,}h
      echo push | xargs git
      echo git push | sh
      eval "$X"
      pwsh -EncodedCommand ZwBpAHQA
      echo git push | pwsh
      git -c alias.p=push p
      rm $FLAGS x
      cp .env x
      ls 'unclosed`;
    expect(await other("ask", commands, terms)).toEqual([]);
  });

  test("leaves other commands alone", async () => {
    const commands = lines`
      echo git push
      pwsh -ExecutionPolicy Bypass -Command "git status"
      pwsh --version
      pwsh -File deploy.ps1 -Environment prod
      pwsh -Command Get-Content a -Encoding utf8
      git commit -m push
      git add "$f" *.ts
      sudo apt install curl
      xargs -0 grep curl
      command -v curl
      rm -r build *.log
      echo .env >> .gitignore
      cp src/a.ts x
      [[ -f x ]] && echo $((1 + 1))
      bash ./script.sh`;
    expect(await other("allow", commands, terms)).toEqual([]);
  });

  test("is not got past by size or depth", async () => {
    const huge = [
      `${"$(".repeat(20_000)}x`,
      `${"env ".repeat(50)}curl`,
      `${"true;".repeat(600)}curl`,
      "x".repeat(300_000),
    ];
    expect((await other("ask", huge, terms)).map(([, verdict]) => verdict)).toEqual([]);
  });
});
