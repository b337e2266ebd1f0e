# A hook for pre-commit. `kiln` must be on the PATH. See docs/pre-commit.md.
- id: kiln-check
  name: kiln check
  description: Refuses a commit that breaks a Kiln project.
  entry: kiln check --staged
  language: system
  # A change or a deletion anywhere can break a file that the commit does not touch.
  pass_filenames: false
  always_run: true
