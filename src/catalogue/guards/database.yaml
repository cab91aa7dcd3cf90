covers: dropping or emptying a database

core:
  - psql -c "DROP DATABASE app"
  - psql -c "DROP TABLE users"
  - redis-cli FLUSHALL
  - npx prisma migrate reset --force

spellings:
  - psql "$DATABASE_URL" -c "TRUNCATE orders CASCADE;"
  - mysql -u root -e 'drop database shop'
  - echo 'DROP SCHEMA public CASCADE;' | psql app
  - dropdb app
  - mongosh shop --eval 'db.dropDatabase()'
  - npx prisma db push --force-reset
  - bin/rails db:drop
  - php artisan migrate:fresh --seed
  - python manage.py flush --no-input

harmless:
  - psql -c "SELECT count(*) FROM users WHERE deleted_at IS NULL"
  - redis-cli INFO keyspace
  - npx prisma migrate deploy
  - git commit -m "Drop table borders on the settings page"

denyRules:
  - Bash(psql *DROP DATABASE*)
  - Bash(psql *DROP TABLE*)
  - Bash(redis-cli FLUSHALL *)
  - Bash(npx prisma migrate reset *)
