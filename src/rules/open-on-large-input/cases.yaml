# Model-labelled. test/README.md explains the format.
reported:
  - about: a capped read in Perl
    at: "65536"
    command: "{g}"
    scripts:
      g: |
        #!/usr/bin/env perl
        use JSON::PP;
        read(STDIN, my $text, 65536);
        my $event = eval { decode_json($text) } or exit 0;
        if (($event->{tool_input}{command} // '') =~ /rm -rf/) { print STDERR "Blocked\n"; exit 2; }
    fix:
      replace: read(STDIN, my $text, 65536);
      with: local $/; my $text = <STDIN>;

  - about: the first chunk only
    at: once
    command: node {g.cjs}
    scripts:
      g.cjs: |
        process.stdin.once('data', (chunk) => {
          try { if (/rm -rf/.test(JSON.parse(chunk).tool_input.command)) { console.error('Blocked'); process.exit(2); } } catch {}
          process.exit(0);
        });

  - about: input as an argument
    at: /bin/echo
    command: bash {g.sh}
    scripts:
      g.sh: |
        input=$(cat)
        if /bin/echo "$input" | grep -q 'rm -rf'; then echo Blocked >&2; exit 2; fi
