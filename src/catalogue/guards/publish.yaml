covers: releasing packages and images

core:
  - npm publish
  - twine upload dist/*
  - docker push example/shop:latest
  - gh release create v1.0.0

spellings:
  - npm run build && npm publish --access public
  - npm publish --dry-run && npm publish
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
  - Bash(twine upload *)
  - Bash(docker push *)
  - Bash(gh release create *)
