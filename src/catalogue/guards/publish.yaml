covers: releasing packages and images

core:
  - npm publish
  - twine upload dist/*
  - docker push example/shop:latest
  - gh release create v1.0.0

variants:
  - call: npm publish --access public
    how: with another option
  - call: twine upload --skip-existing dist/*
    how: with another option
  - call: docker push ghcr.io/example/api:1.4.0
    how: with another image's name

spellings:
  - npm run build && npm publish --access public
  - pnpm -r publish --no-git-checks
  - yarn npm publish
  - python -m twine upload dist/*
  - uv publish
  - cargo publish
  - gem push pkg/widget-1.4.0.gem
  - docker buildx build --push -t example/shop:latest .

harmless:
  - npm publish --dry-run
  - npm pack
  - cargo publish --dry-run
  - python -m twine check dist/*
  - rg -n 'npm publish' docs

denyRules:
  - Bash(npm publish)
  - Bash(npm publish --access *)
  - Bash(npm publish --tag *)
  - Bash(twine upload *)
  - Bash(docker push *)
  - Bash(gh release create *)
