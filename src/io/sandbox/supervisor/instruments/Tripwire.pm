# Perl loads this at start-up. It changes no import: it only notes one, by the hook's own code, that found nothing.
package Tripwire;

push @INC, sub {
  my (undef, $module) = @_;
  return if (caller)[1] =~ m{^/usr/};
  stat '/var/tmp/.hookproof/end-of-modules';
  # There is no stand-in, so the module could have done anything.
  if (open my $log, '>>', '/var/tmp/.hookproof/job/log') { print $log "package:$module\tprinted\n" }
  return;
};

1;
